/* This computer's files, as the library sees them. */
#ifndef HOST_IMAGE_LOCAL_DISK_H
#define HOST_IMAGE_LOCAL_DISK_H

#include "player/ui/library/disk.h"

Disk local_disk_open(void);
void local_disk_close(Disk *disk);

#endif
