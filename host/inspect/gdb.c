#include "host/inspect/gdb.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/chip/registers.h"
#include "host/inspect/gdb_memory.h"
#include "host/uptime.h"

/* gdb's own numbers. */
enum { SIGNAL_INTERRUPT = 2, SIGNAL_ILLEGAL = 4, SIGNAL_TRAP = 5, SIGNAL_SEGMENT = 11 };
enum { SOFT_BREAK, HARD_BREAK, WATCH_WRITE, WATCH_READ, WATCH_ANY, POINT_KINDS };
enum { SERVING_MS = 8 };

struct Gdb {
    GdbLink link;
    bool halted, stepping;
    bool resumed;       /* gdb is waiting to hear of a stop */
    uint16_t return_sp; /* while a step passes over an interrupt; otherwise 0 */
    uint64_t served_tick, cycles_told;
    /* A bit for each kind. */
    uint8_t flash_points[BOARD_FLASH_BYTES], data_points[RAM_END];
};

Gdb *gdb_open(uint16_t port, Error *error)
{
    Gdb *gdb = memory_zeroed(sizeof *gdb);
    gdb->halted = true;
    if (gdb_link_open(&gdb->link, port, error))
        return gdb;
    free(gdb);
    return NULL;
}

uint16_t gdb_port(const Gdb *gdb)
{
    return gdb->link.port;
}

static void halt(Gdb *gdb, uint8_t signal, const char *detail)
{
    char reply[48];
    snprintf(reply, sizeof reply, "T%02x%s", signal, detail);
    if (gdb->resumed)
        gdb_link_send(&gdb->link, reply);
    gdb->halted = true;
    gdb->resumed = false;
}

static void resume(Gdb *gdb, bool stepping)
{
    gdb->halted = false;
    gdb->resumed = gdb->link.client >= 0;
    gdb->stepping = stepping;
    gdb->return_sp = 0;
}

static void release(Gdb *gdb)
{
    gdb_link_hang_up(&gdb->link);
    memset(gdb->flash_points, 0, sizeof gdb->flash_points);
    memset(gdb->data_points, 0, sizeof gdb->data_points);
    resume(gdb, false);
}

/* "Z2,ADDRESS,LENGTH" sets a point of kind 2, and "z2,..." clears it. */
static bool set_point(Gdb *gdb, const char *packet)
{
    const int32_t kind = packet[1] - '0';
    uint32_t address = 0, length = 0;
    if (kind < 0 || kind >= POINT_KINDS || packet[2] != ',' ||
        !gdb_read_span(packet + 3, &address, &length))
        return false;
    /* avr-gdb takes `break *0x100` for an address of data. */
    address &= ~(uint32_t)GDB_DATA;
    const bool watches = kind >= WATCH_WRITE;
    const uint32_t end = address + (watches ? length : 1);
    if (end > (watches ? RAM_END : BOARD_FLASH_BYTES))
        return false;
    uint8_t *points = watches ? gdb->data_points : gdb->flash_points;
    for (; address < end; address++)
        points[address] = (uint8_t)((points[address] & ~(1 << kind)) | (packet[0] == 'Z') << kind);
    return true;
}

static void send_line(Gdb *gdb, const char *line)
{
    char output[GDB_PACKET_BYTES] = "O";
    size_t used = 1;
    for (; *line && used + 5 < sizeof output; line++, used += 2)
        snprintf(output + used, 3, "%02x", (uint8_t)*line);
    memcpy(output + used, "0a", sizeof "0a");
    gdb_link_send(&gdb->link, output);
}

/* `command` is what followed `monitor`, in hexadecimal. */
static void monitor(Gdb *gdb, const Machine *machine, const char *command)
{
    static const char CYCLES[] = "6379636c6573";
    if (strcmp(command, CYCLES) != 0) {
        send_line(gdb, "monitor cycles: the cycles since power-on, and since you last asked");
        return;
    }
    const uint64_t cycles = debug_cycles(machine);
    char line[120];
    /* After a rewind or a restart, the difference is negative. */
    snprintf(line, sizeof line, "%" PRIu64 " cycles, at %.6f s; %" PRId64 " since you last asked",
             cycles, (double)machine_time(machine) / BOARD_CLOCK_HZ,
             (int64_t)(cycles - gdb->cycles_told));
    gdb->cycles_told = cycles;
    send_line(gdb, line);
}

/* An empty answer means "not supported". */
static const char *answer_query(const char *packet)
{
    _Static_assert(GDB_PACKET_BYTES == 0x1000, "as announced");
    if (strncmp(packet, "qSupported", strlen("qSupported")) == 0)
        return "PacketSize=1000";
    /* So that quitting gdb lets the game run on. */
    return strcmp(packet, "qAttached") == 0 ? "1" : "";
}

static void answer(Gdb *gdb, Machine *machine, const char *packet)
{
    char text[GDB_PACKET_BYTES + 1];
    const char *reply = "OK";
    switch (packet[0]) {
    case 'c':
    case 'C':
    case 's':
    case 'S':
        resume(gdb, packet[0] == 's' || packet[0] == 'S');
        return;
    case 'D':
    case 'k':
        gdb_link_send(&gdb->link, reply);
        release(gdb);
        return;
    case '?':
        reply = "S05";
        break;
    case 'H':
        break;
    case 'g':
    case 'G':
    case 'm':
    case 'M':
        reply = gdb_answer_memory(machine, packet, text) ? text : "E01";
        break;
    case 'z':
    case 'Z':
        reply = set_point(gdb, packet) ? reply : "E01";
        break;
    default:
        if (strncmp(packet, "qRcmd,", strlen("qRcmd,")) == 0)
            monitor(gdb, machine, packet + strlen("qRcmd,"));
        else
            reply = answer_query(packet);
    }
    gdb_link_send(&gdb->link, reply);
}

void gdb_serve(Gdb *gdb, Machine *machine)
{
    const uint64_t end = uptime_us() + (uint64_t)SERVING_MS * MILLISECOND_US;
    do {
        switch (gdb_link_next(&gdb->link, gdb->halted ? SERVING_MS / 4 : 0)) {
        case GDB_ARRIVED:
        case GDB_BREAK:
            halt(gdb, SIGNAL_INTERRUPT, "");
            break;
        case GDB_LEFT:
            release(gdb);
            break;
        case GDB_PACKET:
            answer(gdb, machine, gdb->link.packet);
            break;
        case GDB_NOTHING:
            break;
        }
    } while (gdb->halted && uptime_us() < end);
}

bool gdb_lets_run(Gdb *gdb, Machine *machine)
{
    const uint64_t tick = machine_time(machine) / BOARD_TICK_CYCLES;
    if (gdb->halted || tick != gdb->served_tick)
        gdb_serve(gdb, machine);
    gdb->served_tick = tick;
    return !gdb->halted;
}

static bool stop_at_watch(Gdb *gdb, uint8_t kind, uint32_t address)
{
    const uint8_t points = address < RAM_END ? gdb->data_points[address] : 0;
    const char *name = NULL;
    if (kind == ACCESS_WRITE && points >> WATCH_WRITE & 1)
        name = "watch";
    else if (kind == ACCESS_READ && points >> WATCH_READ & 1)
        name = "rwatch";
    else if (kind & (ACCESS_READ | ACCESS_WRITE) && points >> WATCH_ANY & 1)
        name = "awatch";
    else
        return false;
    char detail[32];
    snprintf(detail, sizeof detail, "%s:%x;", name, GDB_DATA + address);
    halt(gdb, SIGNAL_TRAP, detail);
    return true;
}

/* A step passes over interrupts, or it would keep landing in the timer's handler. */
static bool step_is_done(Gdb *gdb, const Tracer *tracer)
{
    if (!gdb->return_sp && tracer->step == DEBUG_INTERRUPTED)
        gdb->return_sp = (uint16_t)(tracer->sp + 2);
    if (!gdb->return_sp)
        return true;
    if (tracer->sp >= gdb->return_sp)
        gdb->return_sp = 0;
    return false;
}

void gdb_follow(Gdb *gdb, const Tracer *tracer, Access access)
{
    if (tracer->step == DEBUG_SLEPT)
        return;
    if (tracer->step != DEBUG_INTERRUPTED && stop_at_watch(gdb, access.kind, access.address))
        return;
    for (uint32_t pushed = 1; pushed <= tracer->bytes_pushed; pushed++) {
        if (stop_at_watch(gdb, ACCESS_WRITE, tracer->sp + pushed))
            return;
    }
    if ((gdb->stepping && step_is_done(gdb, tracer)) ||
        gdb->flash_points[debug_pc(tracer->machine)])
        halt(gdb, SIGNAL_TRAP, "");
}

bool gdb_take_fault(Gdb *gdb, const Tracer *tracer, const char *message)
{
    if (!gdb->resumed)
        return false;
    send_line(gdb, message);
    halt(gdb, tracer->step == DEBUG_CRASHED ? SIGNAL_ILLEGAL : SIGNAL_SEGMENT, "");
    return true;
}

void gdb_close(Gdb *gdb)
{
    if (!gdb)
        return;
    if (gdb->resumed)
        gdb_link_send(&gdb->link, "W00");
    gdb_link_close(&gdb->link);
    free(gdb);
}
