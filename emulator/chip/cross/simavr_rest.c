/* What sim_core.c calls in the rest of simavr, for builds that compile that one file. Each does
 * what the original does to an avr_t with no peripherals, no interrupt table and no debugger. */
#include <sim_avr.h>
#include <sim_gdb.h>

static avr_logger_p chosen;

void avr_global_logger_set(avr_logger_p logger)
{
    chosen = logger;
}

void avr_global_logger(avr_t *avr, const int level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (chosen)
        chosen(avr, level, format, arguments);
    va_end(arguments);
}

void avr_sadly_crashed(avr_t *avr, uint8_t signal)
{
    (void)signal;
    avr_global_logger(avr, LOG_ERROR, "crashed");
    avr->state = cpu_Crashed;
}

int avr_has_pending_interrupts(avr_t *avr)
{
    (void)avr;
    return 0;
}

void avr_interrupt_reti(avr_t *avr)
{
    (void)avr;
}

int avr_ioctl(avr_t *avr, uint32_t ctl, void *io_param)
{
    (void)avr, (void)ctl, (void)io_param;
    return -1;
}

void avr_raise_irq(avr_irq_t *irq, uint32_t value)
{
    (void)irq, (void)value;
}

void avr_gdb_handle_watchpoints(avr_t *g, uint16_t addr, enum avr_gdb_watch_type type)
{
    (void)g, (void)addr, (void)type;
}
