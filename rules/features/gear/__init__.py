"""Giving, handing over, stashing and looting items and money."""

from rules.engine.scene import market as market
