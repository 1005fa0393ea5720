"""Uploaded pictures, and what the worker process decodes and draws. Nothing here imports aiogram."""
