"""The baseline: plain discord.py answering each tap with a ready-made picture, and nothing else."""

import io
import os

import discord

PICTURE = os.urandom(75_000)  # about the size of a board

client = discord.Client(intents=discord.Intents(guilds=True))


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    await interaction.response.edit_message(attachments=[discord.File(io.BytesIO(PICTURE), "board.png")])


client.run("loopback", log_handler=None)
