"""Uploaded pictures, and the worker process that decodes and draws. Nothing here imports aiogram."""
