#include "ports/desktop/event.h"

#include "base/memory.h"
#include "ports/desktop/sdl_version.h"

/* SDL numbers a gamepad's buttons and axes alike in both versions. */
static const uint8_t PAD_BUTTONS[] = {PAD_A,
                                      PAD_B,
                                      PAD_X,
                                      PAD_Y,
                                      PAD_BACK,
                                      KEY_NONE,
                                      PAD_START,
                                      KEY_NONE,
                                      KEY_NONE,
                                      PAD_LEFT_SHOULDER,
                                      PAD_RIGHT_SHOULDER,
                                      PAD_UP,
                                      PAD_DOWN,
                                      PAD_LEFT,
                                      PAD_RIGHT};
static const struct {
    uint8_t negative, positive;
} PAD_AXES[] = {{PAD_STICK_LEFT, PAD_STICK_RIGHT},
                {PAD_STICK_UP, PAD_STICK_DOWN},
                {KEY_NONE, KEY_NONE},
                {KEY_NONE, KEY_NONE},
                {KEY_NONE, PAD_LEFT_TRIGGER},
                {KEY_NONE, PAD_RIGHT_TRIGGER}};

/* Apart, so that a stick resting near the edge does not chatter. */
enum { AXIS_PRESSED = 16000, AXIS_RELEASED = 11000 };

typedef struct Sink {
    EventHandler handler;
    void *context;
} Sink;

static void send(Sink sink, Event event)
{
    sink.handler(sink.context, &event);
}

static void send_key(Sink sink, Key key, bool down)
{
    if (key != KEY_NONE)
        send(sink, (Event){.kind = EVENT_KEY, .key = key, .on = down});
}

static Key key_of(const SDL_Event *event)
{
    static const struct {
        int32_t code;
        Key key;
    } NAMED[] = {
        {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},        {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},      {SDLK_HOME, KEY_HOME},          {SDLK_END, KEY_END},
        {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN}, {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_LSHIFT, KEY_SHIFT},   {SDLK_RSHIFT, KEY_SHIFT},       {SDLK_LCTRL, KEY_CONTROL},
        {SDLK_RCTRL, KEY_CONTROL}};
    const int32_t code = SDL_KEY_CODE(event), position = (int32_t)SDL_KEY_POSITION(event);
    if (code >= 0 && code < KEY_LEFT)
        return (Key)code;
    if (code >= (int32_t)SDLK_F1 && code <= (int32_t)SDLK_F12)
        return (Key)(KEY_F1 + code - (int32_t)SDLK_F1);
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (NAMED[i].code == code)
            return NAMED[i].key;
    }
    /* Keyboards for other alphabets have the Latin letters on their keys too. */
    if (position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z)
        return (Key)('a' + position - SDL_SCANCODE_A);
    return KEY_NONE;
}

static void send_half_axis(Sink sink, Key key, int32_t travel)
{
    if (travel > AXIS_PRESSED || travel < AXIS_RELEASED)
        send_key(sink, key, travel > AXIS_PRESSED);
}

static void send_press(Sink sink, const SDL_MouseButtonEvent *button, bool down)
{
    Event event = {.kind = EVENT_POINTER_PRESS, .x = (int32_t)button->x, .y = (int32_t)button->y};
    event.on = down;
    event.back = button->button == SDL_BUTTON_RIGHT;
    event.twice = button->clicks == 2;
    if (event.back || button->button == SDL_BUTTON_LEFT)
        send(sink, event);
}

static void translate(Sink sink, const SDL_Event *event)
{
    const uint32_t kind = SDL_EVENT_KIND(event);
    switch (kind) {
    case SDL_EVENT_KEY_DOWN:
        /* Alt+Tab and the like belong to the desktop. */
        if (!event->key.repeat && !(SDL_KEY_MODIFIERS(event) & (SDL_KMOD_ALT | SDL_KMOD_GUI)))
            send_key(sink, key_of(event), true);
        break;
    case SDL_EVENT_KEY_UP:
        send_key(sink, key_of(event), false);
        break;
    case SDL_EVENT_MOUSE_MOTION:
        send(sink, (Event){.kind = EVENT_POINTER_MOVE,
                           .x = (int32_t)event->motion.x,
                           .y = (int32_t)event->motion.y});
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        send_press(sink, &event->button, kind == SDL_EVENT_MOUSE_BUTTON_DOWN);
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        send(sink, (Event){.kind = EVENT_WHEEL, .steps = -SDL_WHEEL_STEPS(event)});
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (event->gbutton.button < COUNT_OF(PAD_BUTTONS))
            send_key(sink, PAD_BUTTONS[event->gbutton.button],
                     kind == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (event->gaxis.axis < COUNT_OF(PAD_AXES)) {
            send_half_axis(sink, PAD_AXES[event->gaxis.axis].negative, -event->gaxis.value);
            send_half_axis(sink, PAD_AXES[event->gaxis.axis].positive, event->gaxis.value);
        }
        break;
    case SDL_EVENT_GAMEPAD_ADDED:
        if (SDL_OpenGamepad(event->gdevice.which))
            send(sink, (Event){.kind = EVENT_PAD_PLUGGED, .on = true});
        break;
    case SDL_EVENT_GAMEPAD_REMOVED:
        SDL_CloseGamepad(SDL_GetGamepadFromID(event->gdevice.which));
        for (Key key = PAD_LEFT; key < KEY_COUNT; key++)
            send_key(sink, key, false);
        send(sink, (Event){.kind = EVENT_PAD_PLUGGED, .on = false});
        break;
    case SDL_EVENT_DROP_FILE:
        send(sink, (Event){.kind = EVENT_DROP, .path = SDL_DROPPED_PATH(event)});
        SDL_RELEASE_DROP(event);
        break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        send(sink, (Event){.kind = EVENT_FOCUS, .on = kind == SDL_EVENT_WINDOW_FOCUS_GAINED});
        break;
    case SDL_EVENT_WINDOW_EXPOSED:
        send(sink, (Event){.kind = EVENT_EXPOSED});
        break;
    case SDL_EVENT_QUIT:
        send(sink, (Event){.kind = EVENT_QUIT});
        break;
    default:
        break;
    }
}

void events_start_gamepads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
}

void events_poll(EventHandler handler, void *context)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        translate((Sink){handler, context}, &event);
}
