"""Tables as plain values, and the rules of sitting at them. Nothing here reads a file or a clock."""
