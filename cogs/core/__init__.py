"""What every feature needs to speak to Discord: commands, buttons, replies, requests, jobs and workers."""
