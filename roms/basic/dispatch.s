; From a token to the routine that does it.
;
; The ROM spans only 14 bits of address, so the top two bits of each entry are
; free to say what is read before the routine is entered.

PLAIN           = 0 << 14       ; nothing
OF_INTEGER      = 1 << 14       ; functions: a factor of this type
OF_STRING       = 2 << 14
OF_REAL         = 3 << 14
WITH_INTEGER    = 1 << 14       ; statements: an expression
ALONE           = 2 << 14       ; the end of the statement
ASSIGNED        = 3 << 14       ; = and an integer expression

FIRST_FUNCTION  = TOKEN_OPENIN
FIRST_COMMAND   = TOKEN_AUTO
FIRST_STATEMENT = TOKEN_PTR + ASSIGNMENT_FORM

; Stack the address of token A's routine, to be entered by an RTS.
;   Out: C and N = the top two bits of its entry
.macro stack_routine
        asl
        tax
        lda token_routines + 1 - <(2 * FIRST_FUNCTION),x
        tay
        and #$3F
        ora #$80
        pha
        lda token_routines - <(2 * FIRST_FUNCTION),x
        pha
        tya
        asl
.endmacro

; Do the function whose token, in A, has just been read.
execute_function:
        stack_routine
        if cc
          return pl
          jmp integer_factor
        endif
        goto mi, real_factor
        jmp string_factor

; Do the command or statement whose token, in A, has just been read.
execute_statement:
        stack_routine
        if cc
          return pl
          jmp integer_expression
        endif
        goto mi, assigned_integer
        jmp end_of_statement

.macro does token, routine, reads
        .assert * = token_routines + 2 * (token - FIRST_FUNCTION), error, "token out of order"
        .word (routine - 1) & $3FFF | reads
.endmacro

token_routines:
        does TOKEN_OPENIN,   function_openin,       OF_STRING
        does TOKEN_PTR,      function_ptr,          PLAIN
        does TOKEN_PAGE,     function_page,         PLAIN
        does TOKEN_TIME,     function_time,         PLAIN
        does TOKEN_LOMEM,    function_lomem,        PLAIN
        does TOKEN_HIMEM,    function_himem,        PLAIN
        does TOKEN_ABS,      function_abs,          PLAIN
        does TOKEN_ACS,      real_acs,              OF_REAL
        does TOKEN_ADVAL,    function_adval,        OF_INTEGER
        does TOKEN_ASC,      function_asc,          OF_STRING
        does TOKEN_ASN,      real_asn,              OF_REAL
        does TOKEN_ATN,      real_atn,              OF_REAL
        does TOKEN_BGET,     function_bget,         PLAIN
        does TOKEN_COS,      real_cos,              OF_REAL
        does TOKEN_COUNT,    function_count,        PLAIN
        does TOKEN_DEG,      real_deg,              OF_REAL
        does TOKEN_ERL,      function_erl,          PLAIN
        does TOKEN_ERR,      function_err,          PLAIN
        does TOKEN_EVAL,     function_eval,         OF_STRING
        does TOKEN_EXP,      real_exp,              OF_REAL
        does TOKEN_EXT,      function_ext,          PLAIN
        does TOKEN_FALSE,    return_false,          PLAIN
        does TOKEN_FN,       function_fn,           PLAIN
        does TOKEN_GET,      function_get,          PLAIN
        does TOKEN_INKEY,    function_inkey,        OF_INTEGER
        does TOKEN_INSTR,    function_instr,        PLAIN
        does TOKEN_INT,      function_int,          PLAIN
        does TOKEN_LEN,      function_len,          OF_STRING
        does TOKEN_LN,       real_ln,               OF_REAL
        does TOKEN_LOG,      real_log,              OF_REAL
        does TOKEN_NOT,      function_not,          OF_INTEGER
        does TOKEN_OPENUP,   function_openup,       OF_STRING
        does TOKEN_OPENOUT,  function_openout,      OF_STRING
        does TOKEN_PI,       function_pi,           PLAIN
        does TOKEN_POINT,    function_point,        PLAIN
        does TOKEN_POS,      function_pos,          PLAIN
        does TOKEN_RAD,      real_rad,              OF_REAL
        does TOKEN_RND,      function_rnd,          PLAIN
        does TOKEN_SGN,      function_sgn,          PLAIN
        does TOKEN_SIN,      real_sin,              OF_REAL
        does TOKEN_SQR,      real_sqr,              OF_REAL
        does TOKEN_TAN,      real_tan,              OF_REAL
        does TOKEN_TO,       function_top,          PLAIN
        does TOKEN_TRUE,     return_true,           PLAIN
        does TOKEN_USR,      function_usr,          OF_INTEGER
        does TOKEN_VAL,      function_val,          OF_STRING
        does TOKEN_VPOS,     function_vpos,         PLAIN
        does TOKEN_CHR_S,    function_chr,          OF_INTEGER
        does TOKEN_GET_S,    function_get_string,   PLAIN
        does TOKEN_INKEY_S,  function_inkey_string, OF_INTEGER
        does TOKEN_LEFT_S,   function_left,         PLAIN
        does TOKEN_MID_S,    function_mid,          PLAIN
        does TOKEN_RIGHT_S,  function_right,        PLAIN
        does TOKEN_STR_S,    function_str,          PLAIN
        does TOKEN_STRING_S, function_string,       PLAIN
        does TOKEN_EOF,      function_eof,          PLAIN

        does TOKEN_AUTO,     command_auto,          PLAIN
        does TOKEN_DELETE,   command_delete,        PLAIN
        does TOKEN_LOAD,     command_load,          PLAIN
        does TOKEN_LIST,     command_list,          PLAIN
        does TOKEN_NEW,      command_new,           ALONE
        does TOKEN_OLD,      command_old,           ALONE
        does TOKEN_RENUMBER, command_renumber,      PLAIN
        does TOKEN_SAVE,     command_save,          PLAIN
        does TOKEN_SAVE + 1, error_syntax,          PLAIN

        does TOKEN_PTR + ASSIGNMENT_FORM, statement_ptr,         PLAIN
        does TOKEN_PAGE + ASSIGNMENT_FORM, statement_page,        ASSIGNED
        does TOKEN_TIME + ASSIGNMENT_FORM, statement_time,        ASSIGNED
        does TOKEN_LOMEM + ASSIGNMENT_FORM, statement_lomem,       ASSIGNED
        does TOKEN_HIMEM + ASSIGNMENT_FORM, statement_himem,       ASSIGNED
        does TOKEN_SOUND,    statement_sound,       PLAIN
        does TOKEN_BPUT,     statement_bput,        PLAIN
        does TOKEN_CALL,     statement_call,        WITH_INTEGER
        does TOKEN_CHAIN,    statement_chain,       PLAIN
        does TOKEN_CLEAR,    clear_variables,       ALONE
        does TOKEN_CLOSE,    statement_close,       PLAIN
        does TOKEN_CLG,      statement_clg,         ALONE
        does TOKEN_CLS,      statement_cls,         ALONE
        does TOKEN_DATA,     statement_remark,      PLAIN
        does TOKEN_DEF,      statement_remark,      PLAIN
        does TOKEN_DIM,      statement_dim,         PLAIN
        does TOKEN_DRAW,     statement_draw,        PLAIN
        does TOKEN_END,      statement_end,         ALONE
        does TOKEN_ENDPROC,  statement_endproc,     ALONE
        does TOKEN_ENVELOPE, statement_envelope,    PLAIN
        does TOKEN_FOR,      statement_for,         PLAIN
        does TOKEN_GOSUB,    statement_gosub,       PLAIN
        does TOKEN_GOTO,     statement_goto,        PLAIN
        does TOKEN_GCOL,     statement_gcol,        PLAIN
        does TOKEN_IF,       statement_if,          WITH_INTEGER
        does TOKEN_INPUT,    statement_input,       PLAIN
        does TOKEN_LET,      statement_let,         PLAIN
        does TOKEN_LOCAL,    statement_local,       PLAIN
        does TOKEN_MODE,     statement_mode,        WITH_INTEGER
        does TOKEN_MOVE,     statement_move,        PLAIN
        does TOKEN_NEXT,     statement_next,        PLAIN
        does TOKEN_ON,       statement_on,          PLAIN
        does TOKEN_VDU,      statement_vdu,         PLAIN
        does TOKEN_PLOT,     statement_plot,        WITH_INTEGER
        does TOKEN_PRINT,    statement_print,       PLAIN
        does TOKEN_PROC,     statement_proc,        PLAIN
        does TOKEN_READ,     statement_read,        PLAIN
        does TOKEN_REM,      statement_remark,      PLAIN
        does TOKEN_REPEAT,   statement_repeat,      PLAIN
        does TOKEN_REPORT,   statement_report,      ALONE
        does TOKEN_RESTORE,  statement_restore,     PLAIN
        does TOKEN_RETURN,   statement_return,      ALONE
        does TOKEN_RUN,      statement_run,         ALONE
        does TOKEN_STOP,     statement_stop,        ALONE
        does TOKEN_COLOUR,   statement_colour,      PLAIN
        does TOKEN_TRACE,    statement_trace,       PLAIN
        does TOKEN_UNTIL,    statement_until,       WITH_INTEGER
        does TOKEN_WIDTH,    statement_width,       WITH_INTEGER
        does TOKEN_OSCLI,    statement_oscli,       PLAIN
