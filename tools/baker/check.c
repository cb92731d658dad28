/* Mistakes in a game's source that a compiler lets through. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "tools/baker/baker.h"
#include "tools/baker/variables.h"

enum { MOST_SOURCE_BYTES = 16 << 20 };

typedef enum Font { FONT_SMALL, FONT_LARGE } Font;

bool small_font_has(char character)
{
    return isalnum((uint8_t)character) || strchr(" +,-./:;<=>?!", character);
}

static bool check_game(const Token *token, Error *error)
{
    for (; token->kind; token++) {
        if (tokens_are(token, "Game") && token[1].kind == TOKEN_WORD && tokens_are(token + 2, "="))
            return true;
    }
    return FAIL(error, "game.c has no GAME. End it with a line such as GAME(state, .play = "
                       "{start, update, draw});");
}

static bool check_statics(const Token *tokens, const Variable *variables, Error *error)
{
    const Token *state = NULL;
    for (const Token *token = tokens; token->kind; token++) {
        if (tokens_are(token, ". state = & ("))
            state = token + 5;
    }
    for (const Variable *variable = variables; state && variable->name; variable++) {
        const Token *name = variable->name;
        if (!variable->constant && !token_has_text_of(name, state))
            return TOKEN_FAIL(name, error,
                              "'%.*s' is a second writable static, which restarting and rewinding "
                              "would miss. Move it into '%.*s' or, if it never changes, make it "
                              "'static ROM const'",
                              (int)name->length, name->text, (int)state->length, state->text);
    }
    return true;
}

static bool refuse_character(const Token *literal, const char *at, Font font, Error *error)
{
    char *shown = NULL;
    int length = 1;
    while (((uint8_t)at[length] & 0xc0) == 0x80) /* the rest of a UTF-8 character */
        length++;
    /* The window shows this without accents, so the words must say what is wrong. */
    if (length > 1)
        shown = memory_format("accented or special character such as '%.*s'", length, at);
    else if (isprint((uint8_t)*at))
        shown = memory_format("'%c'", *at);
    else
        shown = memory_format("character %u", (uint8_t)*at);
    error_set(error, "the %sfont has no %s, only %s. Reword the text%s", font ? "large " : "",
              shown, font ? "printable ASCII" : SMALL_FONT_HAS,
              !font && isprint((uint8_t)*at) ? ", or use the large font of large_text.h" : "");
    text_locate(&(TextReader){.name = literal->path, .line = literal->line}, error);
    free(shown);
    return false;
}

static bool check_literals(const Token *token, const Token *end, Font font, Error *error)
{
    for (; token < end; token++) {
        const bool drawn = token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER;
        for (const char *at = token->text; drawn && at < token->text + token->length; at++) {
            if (*at && !(font ? isprint((uint8_t)*at) : small_font_has(*at)))
                return refuse_character(token, at, font, error);
        }
    }
    return true;
}

/* Only an argument that is plainly a character or a table: any other might not be drawn. */
static bool check_argument(const Token *call, const Variable *variables, Font font, Error *error)
{
    const Token *end = token_after(call + 1) - 1, *last = call + 2;
    for (const Token *token = last; token < end; token = token_after(token)) {
        if (tokens_are(token, ","))
            last = token + 1;
    }
    if (last->kind == TOKEN_CHARACTER && last + 1 == end)
        return check_literals(last, end, font, error);
    if (last->kind == TOKEN_STRING)
        return TOKEN_FAIL(last, error, "text must be in the chip's flash: write %sTEXT(\"%s\")",
                          font ? "LARGE_" : "", last->text);
    const Token *name = last + tokens_are(last, "&"), *rest = token_after(name);
    while (tokens_are(rest, "["))
        rest = token_after(rest);
    /* A parameter may have the name of a table, so a bare name counts only in capitals. */
    if (rest != end || (rest == name + 1 && !isupper((uint8_t)*name->text)))
        return true;
    for (const Variable *table = variables; table->name; table++) {
        if (token_has_text_of(table->name, name))
            return check_literals(table->value, table->end, font, error);
    }
    return true;
}

static bool check_text(const Token *tokens, const Variable *variables, Error *error)
{
    bool good = true;
    for (const Token *token = tokens; good && token->kind; token++) {
        if (tokens_are(token, "debug_send (")) {
            token = token_after(token + 1) - 1;
        } else if (tokens_are(token, "draw_text (") || tokens_are(token, "draw_character (")) {
            good = check_argument(token, variables, FONT_SMALL, error);
        } else if (tokens_are(token, "draw_large_text (") ||
                   tokens_are(token, "draw_large_character (")) {
            good = check_argument(token, variables, FONT_LARGE, error);
        } else if (tokens_are(token, "text_ [ ] =") || tokens_are(token, "large_text_ [ ] =")) {
            const Token *end = token + 4;
            while (end->kind == TOKEN_STRING)
                end++;
            good = check_literals(token + 4, end, *token->text == 'l' ? FONT_LARGE : FONT_SMALL,
                                  error);
        }
    }
    return good;
}

static bool has_lower_case(const Token *token)
{
    for (; token->kind; token++) {
        const bool literal = token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER;
        for (size_t i = 0; literal && i < token->length; i++) {
            if (islower((uint8_t)token->text[i]))
                return true;
        }
    }
    return false;
}

bool bake_check(FILE *out, char **paths, size_t count, Error *error)
{
    if (count != 1)
        return FAIL(error, "give one preprocessed source");
    size_t size;
    char *source = file_read(*paths, MOST_SOURCE_BYTES, &size, error);
    if (!source)
        return false;
    Token *tokens = tokens_read(source);
    Variable *variables = variables_find(tokens);
    const bool good = check_game(tokens, error) && check_statics(tokens, variables, error) &&
                      check_text(tokens, variables, error);
    fprintf(out, "%s#include \"gameworld/runtime/text.c\"\n",
            has_lower_case(tokens) ? "" : "#define CAPITALS_ONLY\n");
    free(variables);
    free(tokens);
    free(source);
    return good;
}
