"""The one tokenizer and the one phrase matcher."""
