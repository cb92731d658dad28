/* The TinyJoypad board: an ATtiny85, an SSD1306 on I2C, a piezo, a stick and one button. */
#ifndef HW_BOARD_H
#define HW_BOARD_H

#define BOARD_CLOCK_HZ 16000000UL
#define BOARD_SUPPLY_MV 3300
#define BOARD_FLASH_BYTES 8192
#define BOARD_RAM_BYTES 512
#define BOARD_EEPROM_BYTES 512

/* Bit numbers in port B. */
#define BOARD_PIN_SDA 0
#define BOARD_PIN_FIRE 1
#define BOARD_PIN_SCL 2
#define BOARD_PIN_STICK_Y 3
#define BOARD_PIN_PIEZO 4
#define BOARD_PIN_STICK_X 5

#define BOARD_ADC_STICK_X 0
#define BOARD_ADC_STICK_Y 3

/* Each axis is a divider: one pull-up, and a resistor to ground for each direction. */
#define BOARD_LADDER_PULL_UP_OHMS 22000L
#define BOARD_LADDER_LEFT_DOWN_OHMS 88000L
#define BOARD_LADDER_RIGHT_UP_OHMS 33000L
#define BOARD_FIRE_PULL_UP_OHMS 10000L

#define BOARD_PANEL_ADDRESS 0x3c
#define BOARD_PANEL_ALTERNATE_ADDRESS 0x3d

/* 16 MHz from the PLL; EEPROM survives a chip erase; RESET and ISP stay enabled. */
#define BOARD_FUSE_LOW 0xf1
#define BOARD_FUSE_HIGH 0xd7
#define BOARD_FUSE_EXTENDED 0xff

/* The same, but 8 MHz from the RC oscillator. */
#define BOARD_FUSE_LOW_8_MHZ 0xe2

/* Every build of our firmware says what it is: this text, the 16-bit tag of its game (0 for none)
 * and the clock that it needs. Saves and fuses follow the stamp, so it can never move. */
#define BOARD_STAMP_TEXT "TinyJoypad"
#define BOARD_STAMP_ADDRESS 6
#define BOARD_STAMP_TAG_ADDRESS 16
#define BOARD_STAMP_MHZ_ADDRESS 18

/* The five switches, as a set. */
#define BOARD_SWITCH_LEFT 0x01
#define BOARD_SWITCH_RIGHT 0x02
#define BOARD_SWITCH_UP 0x04
#define BOARD_SWITCH_DOWN 0x08
#define BOARD_SWITCH_FIRE 0x10
/* Not a switch: up and down, held together for longer than fingers overlap when they roll from one
 * to the other. */
#define BOARD_GESTURE_PAUSE 0x20
#define BOARD_GESTURE_TICKS 6

/* A tick is two Timer0 periods of 130 at 1/1024: 60.1 Hz. */
#define BOARD_TICK_CYCLES 266240UL

/* Our firmware writes these to GPIOR0, so that an emulator can follow its ticks. */
#define BOARD_MARK_INPUT_LATCHED 1
#define BOARD_MARK_FRAME_SENT 2

#endif
