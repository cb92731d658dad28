/* The rule by which the menu and the web page find games. */
#ifndef PLAYER_UI_LIBRARY_SEARCH_H
#define PLAYER_UI_LIBRARY_SEARCH_H

#include <stdbool.h>

/* Only letters and digits, in lower case. For the caller to free. */
char *search_fold(const char *text);
/* All that a game can be found by, its title first, with what people commonly call it. `name` is
 * its id, or its file's name. For the caller to free. */
char *search_terms(const char *title, const char *kind, const char *credit, const char *name);
/* What the player typed, made ready for search_matches. For the caller to free. */
char *search_words(const char *query);
/* Whether each of the words is somewhere in the terms. */
bool search_matches(const char *terms, const char *words);

#endif
