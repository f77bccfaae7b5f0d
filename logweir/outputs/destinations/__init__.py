"""Each public module is a destination type, with its `Config`. It only encodes, sends and classifies the reply.

Every process imports the modules that its config names, so they import their clients only when they connect.
"""
