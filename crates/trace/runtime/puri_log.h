/* The log of a traced C or C++ program. No system header is included here, since any name that
   one declares may be a learner's variable. */
#ifndef PURI_LOG_H
#define PURI_LOG_H

/* Bytes that wait in std::cout's own buffer, if the program uses it. */
extern long (*puri_held_output)(void);

/* Set by the recorder of data, which logs what has changed. */
extern void (*puri_before_step)(char kind, long number);
extern void (*puri_before_crash)(int signal_number);

void puri_line(int number);
/* How many calls are open. */
int puri_depth(void);
/* Ends the program, because its data has taken too long to record. */
void puri_give_up(void);

/* These open a record, and puri_end closes it. */
int puri_enter(int function);
void puri_leave(int depth);
void puri_operand(int operand);
void puri_record(char kind, long number);
void puri_step(char kind, long number);
void puri_end(void);

/* These add to the open record. */
void puri_text(const char *text);
void puri_signed(long long number);
void puri_unsigned(unsigned long long number);
void puri_real(double number);
void puri_character(char character);
void puri_string(const char *text);

#endif
