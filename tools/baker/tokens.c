#include "tools/baker/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

static bool is_one_of(const Token *token, const char *marks)
{
    return token->kind == TOKEN_MARK && strchr(marks, *token->text);
}

bool token_has_text_of(const Token *token, const Token *other)
{
    return token->length == other->length && memcmp(token->text, other->text, other->length) == 0;
}

bool tokens_are(const Token *token, const char *texts)
{
    for (; *texts; token++) {
        const Token wanted = {.text = texts, .length = strcspn(texts, " ")};
        if ((token->kind != TOKEN_WORD && token->kind != TOKEN_MARK) ||
            !token_has_text_of(token, &wanted))
            return false;
        texts += wanted.length + (texts[wanted.length] == ' ');
    }
    return true;
}

const Token *token_after(const Token *token)
{
    for (int32_t depth = 0; token->kind;) {
        depth += is_one_of(token, "([{") - is_one_of(token, ")]}");
        token++;
        if (depth <= 0)
            break;
    }
    return token;
}

/* `*at` is just past a backslash. */
static char read_escape(char **at)
{
    static const char LETTERS[] = "abfnrtv", BYTES[] = "\a\b\f\n\r\t\v";
    if (**at == 'x')
        return (char)strtoul(*at + 1, at, 16);
    if (**at == 'u' || **at == 'U')
        return '\x7f'; /* as good as any other that no font has */
    if (!isdigit((uint8_t) * *at)) {
        const char *byte = (*at)++, *letter = strchr(LETTERS, *byte);
        return *(letter ? &BYTES[letter - LETTERS] : byte);
    }
    uint32_t value = 0;
    for (size_t digits = 0; digits < 3 && isdigit((uint8_t) * *at); digits++)
        value = value * 8 + (uint32_t)(*(*at)++ - '0');
    return (char)value;
}

/* Returns what follows the closing quote. */
static char *read_literal(Token *token, char *at)
{
    const char quote = *at++;
    char *bytes = at;
    token->kind = quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    token->text = bytes;
    while (*at && *at != quote) {
        char byte = *at++;
        if (byte == '\\' && *at)
            byte = read_escape(&at);
        *bytes++ = byte;
    }
    token->length = (size_t)(bytes - token->text);
    at += *at == quote;
    *bytes = '\0';
    return at;
}

/* A line such as `# 12 "game.c"` gives the place of the next. Returns the end of the line. */
static char *read_directive(Token *place, char *at)
{
    char *end = at + strcspn(at, "\n");
    const uint32_t line = (uint32_t)strtoul(at + 1, &at, 10);
    if (at < end && at[0] == ' ' && at[1] == '"') {
        Token path;
        read_literal(&path, at + 1);
        place->path = path.text;
        place->line = line - 1;
    }
    return end;
}

static bool is_in_word(char byte)
{
    return isalnum((uint8_t)byte) || byte == '_';
}

static char *read_token(Token *token, char *at)
{
    if (*at == '"' || *at == '\'')
        return read_literal(token, at);
    token->kind = is_in_word(*at) ? TOKEN_WORD : TOKEN_MARK;
    token->text = at++;
    while (token->kind == TOKEN_WORD && is_in_word(*at))
        at++;
    token->length = (size_t)(at - token->text);
    return at;
}

static const Token *skip_inert(const Token *token)
{
    static const char *const OPENINGS[] = {
        "__asm__ (",        "__asm__ volatile (", "asm (",        "__attribute__ (",
        "_Static_assert (", "sizeof (",           "__typeof__ (", "typeof ("};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        if (tokens_are(token, OPENINGS[i]))
            return token_after(tokens_are(token + 1, "(") ? token + 1 : token + 2);
    }
    return token;
}

Token *tokens_read(char *source)
{
    Buffer list = {0};
    Token token = {.path = "", .line = 1};
    for (char *at = source; *at;) {
        if (*at == '#') {
            at = read_directive(&token, at);
        } else if (isspace((uint8_t)*at)) {
            token.line += *at++ == '\n';
        } else {
            at = read_token(&token, at);
            buffer_add(&list, &token, sizeof token);
        }
    }
    buffer_add(&list, &(Token){.text = ""}, sizeof token);
    Token *tokens = (Token *)list.bytes, *kept = tokens;
    const Token *next = tokens;
    while (next->kind) {
        const Token *after = skip_inert(next);
        if (after == next)
            *kept++ = *next++;
        else
            next = after;
    }
    *kept = *next;
    return tokens;
}
