/* A Store of files. */
#ifndef HOST_FILES_FOLDER_STORE_H
#define HOST_FILES_FOLDER_STORE_H

#include "player/store/store.h"

/* `folder` ends in a separator, and must outlast the store. */
Store folder_store(const char *folder);

#endif
