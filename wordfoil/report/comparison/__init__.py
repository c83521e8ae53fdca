"""The comparison of cells that `wordfoil grid` and `wordfoil compare` write.

A cell is one attacker against one victim. In a grid it also has a value of each varied setting,
and across studies it has a task.
"""
