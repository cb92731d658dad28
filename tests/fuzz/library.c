/* Any bytes are either refused by name, or a library that is written and read back the same. They
 * are also tried as an about.txt, and as a search. */
#include <string.h>

#include "player/ui/library/contents.h"
#include "player/ui/library/search.h"
#include "tests/fuzz/fuzz.h"

/* Frees `text`. */
static bool rewrite(Buffer *text, Buffer *written)
{
    Error error;
    Contents contents;
    contents_start(&contents);
    const bool parsed = contents_parse(&contents, "input", text->bytes, text->size, &error);
    REQUIRE(parsed || strncmp(error.text, "input:", strlen("input:")) == 0);
    for (size_t i = 0; parsed && i < contents.count; i++)
        REQUIRE(search_matches(entry_terms(&contents.entries[i]), ""));
    if (parsed)
        contents_write(&contents, written);
    contents_free(&contents);
    buffer_free(text);
    return parsed;
}

static void try_as_about(const uint8_t *data, size_t size)
{
    About about;
    Buffer text = {0};
    buffer_add(&text, data, size);
    char *words = search_words(text.bytes), *terms = search_terms_of_file(text.bytes, "", "", "");
    REQUIRE(search_matches(terms, words));
    about_name(&about, text.bytes);
    about_read(&about, &(Owner){0}, text.bytes, size, size & 1);
    REQUIRE(!strpbrk(about.title, "\n\033") && !strpbrk(about.help, "\n\033"));
    free(words);
    free(terms);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0}, once = {0}, twice = {0}, thrice = {0};
    try_as_about(data, size);
    buffer_add(&text, data, size);
    if (!rewrite(&text, &once))
        return 0;
    REQUIRE(rewrite(&once, &twice));
    buffer_add(&text, twice.bytes, twice.size);
    REQUIRE(rewrite(&text, &thrice));
    REQUIRE(strcmp(twice.bytes, thrice.bytes) == 0);
    buffer_free(&twice);
    buffer_free(&thrice);
    return 0;
}
