"""The cases: a folder for each tier, and in it a file for each topic. A case's name is its promise."""
