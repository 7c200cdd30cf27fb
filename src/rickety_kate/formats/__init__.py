"""What people save: records, rules files, exports and positions."""
