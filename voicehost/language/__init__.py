"""Words to meanings and events to sentences, from the data in `grammars/`."""
