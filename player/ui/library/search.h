/* The rule by which the menu and the web page find games. */
#ifndef PLAYER_UI_LIBRARY_SEARCH_H
#define PLAYER_UI_LIBRARY_SEARCH_H

#include "player/console/catalogue.h"

/* Only letters and digits, in lower case. For the caller to free. */
char *search_fold(const char *text);
/* All that it can be found by, its title first, with what people commonly call it. For the caller
 * to free. */
char *search_terms_of_game(const GameEntry *game);
char *search_terms_of_file(const char *title, const char *kind, const char *credit,
                           const char *path);
/* What the player typed, made ready for search_matches. For the caller to free. */
char *search_words(const char *query);
/* Whether each of the words is somewhere in the terms. */
bool search_matches(const char *terms, const char *words);

#endif
