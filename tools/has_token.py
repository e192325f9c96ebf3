"""For `make run`: exits 0 if there is a token, 3 if there is none, and 1 for faulty settings."""

import sys

from bot.cli import read_settings
from bot.login import PORTAL

if __name__ == "__main__" and read_settings().token is None:
    print(f"""\
There is no DISCORD_TOKEN yet, so this starts the demo. To play on Discord:
  1. Create an application at {PORTAL}
  2. Under Bot, press Reset Token and copy the token.
  3. Copy .env.example to .env, paste the token in, and run `make run` again.
docs/setup.md has the details.
""")
    sys.exit(3)
