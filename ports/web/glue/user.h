/* What belongs to the person at the page, whichever game is open. */
#ifndef PORTS_WEB_GLUE_USER_H
#define PORTS_WEB_GLUE_USER_H

#include "player/ui/preferences.h"

extern const Store USER_STORE;
extern Preferences user_preferences;
extern Notice user_notice;

/* Hands a new notice to the page. */
void user_show_notice(void);

#endif
