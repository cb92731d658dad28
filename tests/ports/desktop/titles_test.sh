#!/usr/bin/env bash
# Each of Tinyjoypad_SDL's 53 titles starts its match. With no display, the advice names the game.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
unset DISPLAY WAYLAND_DISPLAY
export SDL_VIDEODRIVER=x11

while read -r id title; do
    [ -d "$source_folder/gameworld/games/$id" ] || fail "there is no game $id"
    # A build may have only some of the games.
    [ -d "$build/assets/$id" ] || continue
    expect 2 "capture $id --seconds" "$tinyjoypad" -g "$title"
    expect 2 "capture $id --seconds" "$tinyjoypad" "$title.joy"
done <<'TITLES'
2048 2048
arena TINY ARENA
barrier ASTRO BARRIER
blaster TINY BOMBER
blockfall ATTINY TETROMINO
blockfall BLOCKS GOLD
blockfall FALLING BLOCKS
blockfall TINY TRIS
bomb-rain RUN DUDE RUN
brawler TINY FI
bricks BREAKOUT
bricks TINY ARKANOID
burrow TINY DDUG
capsules TINY DOC
cave-jaws HOLLOWSEEKER
codebreaker BULLS AND COWS
crossing FROGGER
deep-rescue TINY SQUEST
dino-dash DINO GAME
dungeon TINY DUNGEON
flap FLAPPY BIRD
flap PIPE BIRD
four-in-a-row FOUR IN A ROW
hill-diver WREN ROLLERCOASTER
hockey TINY TRICK
hop-maze ARDUMANIA
hop-maze TINY MANIA
invaders SPACE ATTACK
invaders TINY INVADERS
key-quest TINY GILBERT
lander TINY LANDER
meteors METEOR STORM
mines TINY MINEZ
motocross TINY BIKE
muncher TINY PACMAN
noughts TINY MORPION
pinball TINY PINBALL
pyramid TINY BERT
rally BAT BONANZA
rally LASER PONG
rogue TINYROG
rope-caves GILBERT IN THE DOWNLAND
saucer UFO
sewer TINY PIPE
sky-guard TINY MISSILE
skydive NOHZDYVE
slime JUMP SLIME
snake ATTINY SNAKE
snake OROBOROS
snake SNAKEGAME85
sudoku NUMBERPLACE
tooth-patrol TINY PLAQUE
tower STACKER
TITLES
