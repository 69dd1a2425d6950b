"""`hotel-bot demo`."""

from bot.demo.run import run_demo

__all__ = ["run_demo"]
