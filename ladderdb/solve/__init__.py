"""Answer one question: a ladder, why there is none, a hint, or the words that fit."""
