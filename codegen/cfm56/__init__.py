"""The CFM56-7B26 engine model: its rule language, generator, runtime and MSFS packaging."""
