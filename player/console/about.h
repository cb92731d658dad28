/* What can be said of an image: from an about.txt, from the facts that we have of published
 * firmware, or from its file's name. */
#ifndef PLAYER_CONSOLE_ABOUT_H
#define PLAYER_CONSOLE_ABOUT_H

#include "player/store/owner.h"

enum { ABOUT_FIELD_BYTES = 512, ABOUT_MOST_FILE_BYTES = 1 << 16 };

/* Each is one line without control characters, and may be empty. */
typedef struct About {
    char title[ABOUT_FIELD_BYTES], kind[ABOUT_FIELD_BYTES];
    char credit[ABOUT_FIELD_BYTES], help[ABOUT_FIELD_BYTES];
} About;

/* A text that is too long is cut between characters. */
void about_set(char field[ABOUT_FIELD_BYTES], const char *text);
/* Knows only the title, which is the file's name without its extensions. */
void about_name(About *about, const char *path);
/* The same, improved by whatever is known of the image's bytes. */
void about_image(About *about, const char *path, const Owner *owner);
/* Improves that with an about.txt, whose bytes have a NUL after them and are overwritten. One that
 * is `shared` with other images cannot give them all one title, and leaves known images alone. What
 * is wrong with the file becomes the help. */
void about_read(About *about, const Owner *owner, char *text, size_t size, bool shared);

#endif
