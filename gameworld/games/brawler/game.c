/* Brawler: a cat against the gangs of four districts, where every foe has one answer. */
#include "rules.h"

enum { STAR_FRAME = KICK - 1, SLASH_FRAME = KICK };
enum { FENCE_RAIL = 0x80, FENCE_POST = 0xaa };
enum { WARNING_MARK, PARRY_MARK, JUMP_MARK, DAZED_MARK, BLOW_MARK, CAT_MARK };

/* In the order of the advice, and then of the skills. Each follows the zero of the one before. */
static ROM const char LINES[] = "FIRE:PUNCH\0DOWN:PARRY\0DOWN+FIRE:SWEEP\0"
                                "WALK IN:LIFT\0UP:JUMP\0UP, FIRE:KICK\0"
                                "HIT OR LIFT\0FIRE:THROW\0CLEAR!\0"
                                "HARD KICKS\0PARRIES HURT\0WIDE SWEEP\0HARD THROWS\0FIREBALL\0HEAL";

static void draw_line_of_text(uint8_t line)
{
    ROM const char *text = LINES;
    while (line) {
        if (!*text++)
            line--;
    }
    draw_text(1, FLOOR_Y + 2, text);
}

/* `place` is the offset forwards, and the row of its top when he stands on the floor. */
static OUT_OF_LINE void draw_part(const Fighter *fighter, Sprite sprite, uint16_t place,
                                  uint8_t frame)
{
    uint8_t forwards = (uint8_t)place;
    if (fighter->way < 0) {
        forwards = (uint8_t)-forwards;
        frame += FLIPPED;
    }
    draw_sprite(sprite, fighter->x + forwards - sprite[SPRITE_WIDTH] / 2,
                (uint8_t)(place >> 8) - fighter->height / 2, frame);
}

static OUT_OF_LINE void draw_mark(Arg8 x, Arg8 y, Arg8 mark)
{
    draw_sprite(MARK, x - MARK_WIDTH / 2, y, mark);
}

static OUT_OF_LINE void draw_fighter(const Fighter *fighter)
{
    /* A wind-up shows the push that meets it. */
    static ROM const uint8_t WARNINGS[] = {WARNING_MARK, PARRY_MARK, PARRY_MARK,
                                           WARNING_MARK, JUMP_MARK,  PARRY_MARK};
    const uint8_t act = fighter->act;
    ROM const Pose *pose = &POSES[act];
    if (act == GONE)
        return;
    uint8_t body = pose->body;
    if ((act == STAND || act == WAIT) && fighter->x & 4)
        body++;
    if (act < FLY) {
        /* A black edge, for when they crowd together. */
        draw_ink(INK_DARK);
        draw_rect(fighter->x - 8, BODY_Y - 13 - fighter->height / 2, 16, 29);
        draw_ink(INK_LIGHT);
    }
    draw_part(fighter, BODY, WORD(4, BODY_Y), body);
    draw_part(fighter, HEAD, WORD(pose->head_x, BODY_Y + pose->head_y), fighter->face);
    if (pose->gear_x && fighter->style)
        draw_part(fighter, GEAR, WORD(pose->gear_x, BODY_Y + pose->gear_y),
                  act == STRIKE && fighter->style == PARRY ? SLASH_FRAME : fighter->style - 1);
    if (act == REAR)
        draw_mark(fighter->x, MARK_Y, WARNINGS[fighter->style]);
    if (act == DAZED)
        draw_mark(fighter->x, 24, DAZED_MARK);
    if (fighter->face >= WOLF && act != REAR)
        draw_rect(fighter->x - fighter->health / 2, 22, fighter->health, 2);
}

static OUT_OF_LINE void draw_fighters(void)
{
    FOR_EACH(const Fighter, foe, state.foes)
        draw_fighter(foe);
    draw_fighter(&state.cat);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "STAGE", state.stage + 1, 2);
}

static void draw_status(void)
{
    for (uint8_t heart = 0, x = 0; heart < hearts(); heart++, x += 6)
        draw_sprite(HEART, x, 1, heart >= state.cat.health);
    draw_count(78, 1, "FOES", state.to_beat, 2);
    draw_score(108, 1, score());
}

static void draw_skills(void)
{
    draw_centred(26, "PICK A SKILL");
    for (uint8_t skill = 0, x = 10; skill < SKILLS; skill++, x += 20) {
        if (skill == state.choice)
            draw_mark(x + 4, 30, CAT_MARK);
        draw_sprite(SKILL, x, 40, skill);
        draw_character(x + 2, 50, '0' + state.skills[skill]);
    }
}

static void draw(void)
{
    if (page_top() == 0) {
        draw_status();
    } else if (page_top() == FLOOR_Y) {
        draw_rect(0, FLOOR_Y, SCREEN_WIDTH, 1);
        draw_line_of_text(state.owed ? ADVISE_SKILL + state.choice : state.advice);
        if (state.combo)
            draw_count(111, FLOOR_Y + 2, "COMBO", state.combo, 2);
    } else {
        if (game_was_won())
            draw_centred(11, "PEACE AT LAST");
        else
            draw_strip(SKY, 0, SKY_Y, district());
        if (state.owed) {
            draw_skills();
            return;
        }
        /* A fence along the far side of the street. */
        if (page_top() == BODY_Y) {
            for (uint8_t x = 0; x < SCREEN_WIDTH; x += 2)
                page_columns[x] = x % 8 ? FENCE_RAIL : FENCE_POST;
        }
        draw_shift(state.freeze % 2);
        draw_fighters();
        if (state.cat.act != LIFT)
            draw_mark(state.cat.x, MARK_Y + 2 - state.cat.height / 2, CAT_MARK);
        if (state.star.speed)
            draw_sprite(GEAR, state.star.x - 8, 36, STAR_FRAME + (state.star.x & 4 ? FLIPPED : 0));
        if (state.freeze)
            draw_mark(state.spark_x, 38, BLOW_MARK);
    }
}

static void enter_title(void)
{
    static ROM const Fighter POSTER[] = {{.act = KICK, .x = 48, .height = 14, .face = CAT},
                                         {FLY, 88, 36, -1, .face = RAT},
                                         {STRIKE, 10, 8, .face = RAT + PARRY, PARRY},
                                         {STRIKE, 119, 8, -1, .face = DRAGON}};
    ROM const Fighter *from = POSTER;
    state.cat = *from;
    FOR_EACH(Fighter, foe, state.foes)
        *foe = *++from;
    state.picked = state.saved.reached;
}

static void update_title(void)
{
    redraw_none();
    pick(&state.picked, state.saved.reached);
}

static void draw_title(void)
{
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 1, 0);
    draw_picker(64, 50, "STAGE", state.picked + 1);
    draw_fighters();
}

GAME(state, SAVED(state.saved), .title = {enter_title, update_title, draw_title, THEME},
     .play = {start, update, draw}, .over = {.tune = LAMENT}, .won_tune = THEME,
     .draw_how_far = draw_how_far);
