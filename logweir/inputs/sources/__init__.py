"""Each public module is a source type, with its `Config`.

Every process imports the modules that its config names, so they import clients and the reader only when they run.
"""
