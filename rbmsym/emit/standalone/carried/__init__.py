"""The numerics that a standalone file carries. Each definition that a model needs is copied as it stands here.

So nothing here imports rbmsym, and every name is defined once in the whole folder.
"""
