"""What the scripts of every language share. A language's own steps are in its __init__.py."""
