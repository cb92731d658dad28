/* What the menu lists: our games and the images that the player has added.
 *
 * It opens from library.txt alone, and touches none of the player's files until library_work.
 * Each change is made to the file as it then is, so two windows lose nothing. Any change, and
 * library_work when it returns true, moves the entries. */
#ifndef PLAYER_UI_LIBRARY_LIBRARY_H
#define PLAYER_UI_LIBRARY_LIBRARY_H

#include "player/console/target.h"
#include "player/session/notice.h"
#include "player/ui/library/additions.h"
#include "player/ui/library/contents.h"

/* How far library_work has got. */
typedef struct Chores {
    size_t folder, unread, unseen;
    Search *search; /* of that folder, or NULL */
    bool reread;
    bool thorough; /* large folders are looked through too */
} Chores;

typedef struct Library {
    const Store *store; /* NULL for one that is not kept */
    const Disk *disk;
    Notice *notice;
    Contents contents;
    Buffer stored; /* library.txt, as last read or written */
    bool unsaved;  /* something was learned from a file since then */
    bool refused;  /* the last write failed, and is tried again on closing */
    bool frozen;   /* library.txt must not be written */
    Chores chores;
} Library;

/* Failures to read or write library.txt, here and later, go to `notice`. */
void library_open(Library *library, const Store *store, const Disk *disk, Notice *notice);
void library_close(Library *library);
/* Takes in what another window has changed. True if there was anything. */
bool library_reread(Library *library);
/* Around each change. */
int32_t library_begin(Library *library);
void library_commit(Library *library, int32_t hold);

/* What their searches have found. */
bool library_add(Library *library, const Additions *additions, Error *error);
/* These take copies of keys, since the entries move. */
void library_remove(Library *library, const char *key);
void library_remove_folder(Library *library, const char *folder);
void library_remove_missing(Library *library);
void library_set_favourite(Library *library, const char *key, bool favourite);
void library_note_played(Library *library, const char *key);

void library_read_scores(Library *library);
/* Also brings the entry up to date with its file. */
bool library_load(Library *library, Entry *entry, Target *target, Error *error);

/* A few milliseconds of following another window, looking for new files, reading them, and noticing
 * which have gone. */
bool library_work(Library *library);
bool library_idle(const Library *library);
/* Starts that work over: files may have come or gone, or another window may have made a change. */
void library_look_again(Library *library, bool thoroughly);
/* Reads up to `most` files that are known only by name. True once there are no more. */
bool library_read_new(Library *library, size_t most);
/* Lists files that a search has found. `asked` brings back those that were removed. */
void library_take(Library *library, const Buffer *paths, bool asked);

#endif
