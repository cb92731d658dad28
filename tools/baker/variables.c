#include "tools/baker/variables.h"

#include "base/buffer.h"

typedef struct Search {
    Buffer variables;
    Buffer constant_types; /* the tokens that name them */
} Search;

/* How much of a declaration has been read. */
typedef struct Declaration {
    const Token *name;
    bool is_type, is_extern, in_brackets, has_pointer;
    bool base_is_constant, constant;
} Declaration;

static bool makes_constant(const Search *search, const Token *token)
{
    const Token *types = (const Token *)search->constant_types.bytes;
    for (size_t i = 0; i < search->constant_types.size / sizeof *types; i++) {
        if (token_has_text_of(token, &types[i]))
            return true;
    }
    return tokens_are(token, "const");
}

static bool ends_declarator(const Token *token)
{
    return !token->kind || tokens_are(token, ",") || tokens_are(token, ";");
}

/* `token` follows the name and its brackets. Returns the comma or the semicolon. */
static const Token *add(Search *search, const Declaration *declaration, const Token *token)
{
    Variable variable = {declaration->name, token, token, declaration->constant};
    while (!ends_declarator(variable.end))
        variable.end = token_after(variable.end);
    if (variable.name && declaration->is_type && variable.constant)
        buffer_add(&search->constant_types, variable.name, sizeof(Token));
    if (variable.name && !declaration->is_type && !declaration->is_extern)
        buffer_add(&search->variables, &variable, sizeof variable);
    return variable.end;
}

/* Returns the token after those that it took. */
static const Token *take_word(const Search *search, Declaration *declaration, const Token *token)
{
    if (tokens_are(token, "struct") || tokens_are(token, "union") || tokens_are(token, "enum")) {
        declaration->name = NULL;
        return token + 1 + (token[1].kind == TOKEN_WORD);
    }
    declaration->is_type |= tokens_are(token, "typedef");
    declaration->is_extern |= tokens_are(token, "extern");
    declaration->constant |= makes_constant(search, token);
    if (!declaration->has_pointer)
        declaration->base_is_constant = declaration->constant;
    declaration->name = token;
    return token + 1;
}

/* Returns the token after the semicolon, or the opening of a function's body. */
static const Token *read_declaration(Search *search, const Token *token)
{
    Declaration declaration = {0};
    while (token->kind) {
        if (token->kind == TOKEN_WORD) {
            token = take_word(search, &declaration, token);
        } else if (tokens_are(token, "*") || tokens_are(token, "( *")) {
            declaration.in_brackets |= tokens_are(token++, "(");
            declaration.has_pointer = true;
            declaration.constant = false;
        } else if (tokens_are(token, "(") && !declaration.in_brackets) {
            /* A function, or a type of function, such as TileChoice: neither can be written. */
            if (declaration.is_type && declaration.name)
                buffer_add(&search->constant_types, declaration.name, sizeof(Token));
            declaration.name = NULL;
            token = token_after(token);
        } else if (tokens_are(token, "{") && tokens_are(token - 1, ")")) {
            break;
        } else if (tokens_are(token, "=") || ends_declarator(token)) {
            token = add(search, &declaration, token);
            if (!tokens_are(token, ","))
                return token_after(token);
            declaration.constant = declaration.base_is_constant;
            declaration.in_brackets = false;
            token++;
        } else {
            token = token_after(token);
        }
    }
    return token;
}

Variable *variables_find(const Token *tokens)
{
    Search search = {0};
    for (const Token *token = tokens; token->kind;) {
        if (!tokens_are(token, "{")) {
            token = read_declaration(&search, token);
            continue;
        }
        for (const Token *end = token_after(token); token < end; token++) {
            if (tokens_are(token, "static"))
                read_declaration(&search, token);
        }
    }
    buffer_add(&search.variables, &(Variable){0}, sizeof(Variable));
    buffer_free(&search.constant_types);
    return (Variable *)search.variables.bytes;
}
