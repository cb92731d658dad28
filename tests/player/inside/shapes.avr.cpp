// Variables of every shape. Each press of the button is counted, printed and saved.
#include <avr/eeprom.h>
#include <avr/io.h>
#include <stdlib.h>

enum Mood : int8_t { SULKY = -2, CALM = 5 };
struct Point {
    int8_t x;
    uint16_t y;
};
struct Ship : Point {
    uint8_t shield : 3;
    int16_t tilt : 7;
    bool docked : 1;
    union {
        uint16_t word;
        uint8_t halves[2];
    };
    static uint8_t launched;
};
uint8_t Ship::launched = 9;

namespace fleet
{
Ship ships[2];
}
Mood mood = SULKY;
float speed = 1.5;
int32_t debt = -100000;
uint8_t grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
char name[6] = "Ada", initial = 'A';
void *block;
volatile uint8_t presses;

__attribute__((noinline)) void launch(uint8_t ships, bool twice)
{
    static volatile uint8_t sorties;
    sorties += ships << twice;
}

int main()
{
    launch(3, true);
    fleet::ships[1].x = -3;
    fleet::ships[1].y = 40000;
    fleet::ships[1].shield = 5;
    fleet::ships[1].tilt = -50;
    fleet::ships[1].docked = true;
    fleet::ships[1].word = 0x0201;
    block = malloc(20);
    for (;;) {
        loop_until_bit_is_clear(PINB, PB1);
        eeprom_write_byte(reinterpret_cast<uint8_t *>(7), ++presses);
        GPIOR1 = '0' + presses;
        GPIOR1 = '\n';
        loop_until_bit_is_set(PINB, PB1);
    }
}
