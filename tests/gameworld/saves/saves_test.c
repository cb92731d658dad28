/* Each ID.eeprom here was saved by a release. They are never rewritten, and must always open. */
#include <stdlib.h>

#include "base/memory.h"
#include "host/image/eeprom_file.h"
#include "player/console/catalogue.h"
#include "tests/support/check.h"

TEST(released_saves_open_with_their_best_scores)
{
    size_t opened = 0;
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        char *path = memory_format("%s/tests/gameworld/saves/%s.eeprom", SOURCE_FOLDER, game->id);
        EepromFile save;
        Error error;
        assert_true(eeprom_file_load(&save, path, &error));
        free(path);
        if (!save.exists)
            continue;
        if (!catalogue_best(game, save.bytes))
            fail_msg("%s no longer opens its released save; it needs a migration", game->id);
        opened++;
    }
    assert_true(opened > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_saves_open_with_their_best_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
