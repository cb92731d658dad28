/* A game's C, after the preprocessor, as a list of tokens. */
#ifndef TOOLS_BAKER_TOKENS_H
#define TOOLS_BAKER_TOKENS_H

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_STRING,
    TOKEN_CHARACTER,
    TOKEN_MARK
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *text; /* of a literal: its bytes, without quotes or escapes */
    size_t length;
    const char *path;
    uint32_t line;
} Token;

/* Cuts up `source` in place. The list ends with a TOKEN_END, and is for the caller to free. What
 * makes no variable and draws nothing is left out: assembly, attributes, assertions and sizeof. */
Token *tokens_read(char *source);
/* Whether the tokens from here are these words and marks, which spaces separate. */
bool tokens_are(const Token *token, const char *texts);
bool token_has_text_of(const Token *token, const Token *other);
/* The next token; after an opening bracket, the one that follows its closing one. */
const Token *token_after(const Token *token);

#define TOKEN_FAIL(token, error, ...)                                                              \
    TEXT_FAIL((&(TextReader){.name = (token)->path, .line = (token)->line}), error, __VA_ARGS__)

#endif
