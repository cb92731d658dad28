/* What the runtime draws round a game: the footer, the bar at the top and the lesson. */
#include "gameworld/runtime/cards.h"
#include "runtime_assets.h"

enum { CARD_FOOTER_Y = 58, CARD_BAR_HEIGHT = 7, CARD_LESSON_HEIGHT = 16, CARD_LESSON_Y = 8 };

void draw_score(Arg8 x, Arg8 y, uint16_t value)
{
    if (md_game()->draw_score)
        md_game()->draw_score(x, y, value);
    else
        draw_number(x, y, value, 5);
}

/* Leaves the ink dark, for more on the bar. */
static IN_LINE void card_draw_bar(Arg8 y, ROM const char *text)
{
    draw_rect(0, y, SCREEN_WIDTH, CARD_BAR_HEIGHT);
    draw_ink(INK_DARK);
    draw_text(2, y + 1, text);
}

void draw_result(Arg8 y)
{
    draw_ink(INK_LIGHT);
    card_draw_bar(y, runtime.won ? TEXT("YOU WIN!") : TEXT("GAME OVER"));
    if (!md_game()->hides_best || runtime.score)
        draw_score(107, y + 1, runtime.score);
    if (md_game()->draw_how_far)
        md_game()->draw_how_far(72, y + 1);
    draw_ink(INK_LIGHT);
}

static IN_LINE void card_draw_lesson(uint8_t y)
{
    ROM const Lesson *lesson = &md_game()->lesson;
    uint8_t left = 0;
    draw_panel(0, y, SCREEN_WIDTH, CARD_LESSON_HEIGHT);
    if (lesson->player_width) {
        draw_sprite(lesson->player, 3, y + (CARD_LESSON_HEIGHT - lesson->player_height) / 2,
                    lesson->player_frame);
        draw_label(lesson->player_width + 5, y + 5, "<YOU");
        left = lesson->player_width + 23;
    }
    const uint8_t x = (uint8_t)((left + SCREEN_WIDTH + 1 - lesson->letters * TEXT_ADVANCE) / 2);
    draw_text(x, lesson->second_line ? y + 2 : y + 5, lesson->first_line);
    if (lesson->second_line)
        draw_text(x, y + 9, lesson->second_line);
}

static OUT_OF_LINE void card_draw_in_footer(uint8_t x, ROM const char *text)
{
    draw_text(x, CARD_FOOTER_Y, text);
}

static IN_LINE void card_draw_footer(CardId card)
{
    if (card != CARD_OVER)
        draw_sprite(SOUND_SWITCH, SCREEN_WIDTH - 1 - SOUND_SWITCH_WIDTH, CARD_FOOTER_Y,
                    runtime.save.muted);
    if (card == CARD_PLAY) {
        card_draw_in_footer(1, TEXT("HOLD <:TITLE  FIRE:RESUME"));
        return;
    }
    if (!md_game()->hides_best) {
        if (card == CARD_TITLE || runtime.score != runtime.save.best) {
            card_draw_in_footer(1, TEXT("BEST"));
            draw_score(21, CARD_FOOTER_Y, runtime.save.best);
        } else if (runtime.new_best && runtime.had_best) {
            card_draw_in_footer(1, TEXT("NEW BEST!"));
        }
    }
    if (runtime.footer_ticks < FOOTER_LISTENS_FROM)
        return;
    if (game_teaches() && card == CARD_OVER)
        card_draw_in_footer(52, TEXT("<:TITLE  FIRE:RETRY"));
    else if (!(runtime.footer_ticks & FOOTER_BLINK_TICKS))
        card_draw_in_footer(md_game()->hides_best ? 44 : 58, TEXT("PRESS FIRE"));
}

void runtime_draw(uint8_t page)
{
    draw_begin(page);
    const CardId card = runtime.card;
    const uint8_t halt = runtime.halt;
    const uint8_t lesson_y = md_game()->lesson_y ? md_game()->lesson_y : CARD_LESSON_Y;
    if (page == SCREEN_PAGES - 1 && (card != CARD_PLAY || halt == HALT_PAUSED)) {
        card_draw_footer(card);
    } else if (card == CARD_TITLE) {
        if (md_game()->title.draw)
            md_game()->title.draw();
    } else if (card == CARD_OVER && md_game()->over.draw) {
        md_game()->over.draw();
    } else if (!page && card == CARD_OVER) {
        draw_result(0);
    } else if (!page && halt) {
        card_draw_bar(0, game_teaches() && halt != HALT_PAUSED
                             ? TEXT("READY?            UP+DOWN:PAUSE")
                             : TEXT("PAUSED"));
    } else if (game_teaches() && halt && halt != HALT_PAUSED &&
               (uint8_t)(page - lesson_y / 8) < CARD_LESSON_HEIGHT / 8) {
        card_draw_lesson(lesson_y);
    } else if (md_game()->play.draw) {
        md_game()->play.draw();
    }
}
