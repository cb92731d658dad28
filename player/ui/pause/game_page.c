/* The choices that each game has for itself. */
#include <stdio.h>

#include "player/ui/app_game.h"
#include "player/ui/pause/pause.h"

static void list(App *app)
{
    char degrees[16];
    snprintf(degrees, sizeof degrees, "%d", app_look(app).turns * 90);
    choices_add_value(&app->choices, 0, "Rotation", degrees)->hint =
        "Clockwise, in degrees. The stick turns with the picture.";
}

static Request choose(App *app, Chosen chosen)
{
    for (int32_t i = 0; i < (chosen.step + 4) % 4; i++)
        app_game_carry_out(app, ACTION_TURN);
    return REQUEST_NONE;
}

const Page PAGE_GAME = {.title = "This game", .list = list, .choose = choose};
