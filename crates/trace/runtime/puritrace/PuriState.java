package puritrace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The hooks that record a program's data. Those that return a number do so to fit into expressions.
 *
 * <p>Each assignment to a variable is logged as it happens. An object is compared with its shadow copy after the
 * program has stored into it or handed it to the library: {@code a[i] = v} runs as {@code hold(7, a)[i] = v}. It is
 * held until {@code release(7)} or the end of the statement, and not looked at till then, so no half-done sort shows.
 */
public final class PuriState {
    private static final PuriObjects OBJECTS = new PuriObjects();
    /** The open calls by depth. The first holds the fields, and whatever runs outside any call. */
    private static final List<Frame> FRAMES = new ArrayList<>();
    private static final List<Hold> HOLDS = new ArrayList<>();
    private static Frame frame = new Frame();

    private static final class Frame {
        /** Only the variables that hold objects. */
        final Map<Integer, Object> variables = new HashMap<>();
        int statement = PuriTrace.NOWHERE;
        /** How many calls, constructors and lambdas are running, up to the innermost of this call's. */
        int level = FRAMES.isEmpty() ? 0 : frame.level + 1;
    }

    private static final class Hold {
        final int site;
        final Object object;
        final int level = frame.level;

        Hold(int site, Object object) {
            this.site = site;
            this.object = object;
        }
    }

    static {
        FRAMES.add(frame);
        PuriTrace.watcher = new PuriTrace.Watcher() {
            @Override
            void beforeLine(int statement) {
                reach(statement);
            }

            @Override
            void beforeCall(int depth) {
                logChanges();
                frame = new Frame();
                FRAMES.add(frame);
            }

            @Override
            void beforeUnwinding(int depth, boolean isThrown) {
                if (isThrown) {
                    PuriTrace.returnedTo = PuriTrace.NOWHERE;
                }
                releaseFrom(FRAMES.get(Math.min(isThrown ? depth : depth + 1, FRAMES.size() - 1)).level);
                if (depth == 0) {
                    OBJECTS.doubtAll();
                }
                logChanges();
                while (FRAMES.size() > depth + 1) {
                    FRAMES.remove(FRAMES.size() - 1);
                }
                frame = FRAMES.get(FRAMES.size() - 1);
            }

            @Override
            void beforeExit() {
                OBJECTS.doubtAll();
                logChanges();
            }
        };
    }

    private PuriState() {}

    /** The statement before this one is over. */
    private static void reach(int statement) {
        releaseFrom(frame.level);
        logChanges();
        frame.statement = statement;
    }

    private static void logChanges() {
        OBJECTS.logChanges();
        if (OBJECTS.isSweepDue()) {
            List<Object> roots = new ArrayList<>();
            for (Frame open : FRAMES) {
                roots.addAll(open.variables.values());
            }
            List<Object> held = new ArrayList<>();
            for (Hold hold : HOLDS) {
                held.add(hold.object);
            }
            OBJECTS.sweep(roots, held, FRAMES.size());
        }
    }

    /** Calling this runs the static initialiser. */
    public static void load() {}

    public static int set(int variable, Object value) {
        return assign(frame, variable, value);
    }

    public static int setField(int variable, Object value) {
        return assign(FRAMES.get(0), variable, value);
    }

    public static int setField(int variable, Object value, Object instance) {
        OBJECTS.doubt(instance);
        return setField(variable, value);
    }

    private static int assign(Frame owner, int variable, Object value) {
        if (OBJECTS.introduce(value, 0)) {
            owner.variables.put(variable, value);
        } else if (value == null) {
            owner.variables.remove(variable);
        }
        OBJECTS.write(value, PuriTrace.begin('S', variable).append('\t'));
        PuriTrace.end();
        OBJECTS.logChanges();
        return 0;
    }

    public static int declare(int variable) {
        PuriTrace.begin('S', variable).append("\t?\"\"");
        PuriTrace.end();
        return 0;
    }

    public static <T> T hold(int site, T object) {
        Hold last = HOLDS.isEmpty() ? null : HOLDS.get(HOLDS.size() - 1);
        // A lambda may hold the same object a million times in one statement.
        if (last == null || last.object != object || last.site != site || last.level != frame.level) {
            HOLDS.add(new Hold(site, object));
        }
        return object;
    }

    public static int release(int site) {
        while (isHeldFrom(frame.level)) {
            if (releaseLast() == site) {
                return 0;
            }
        }
        // A statement within the expression, as in a switch, has ended the hold too soon.
        OBJECTS.doubtAll();
        return 0;
    }

    private static void releaseFrom(int level) {
        while (isHeldFrom(level)) {
            releaseLast();
        }
    }

    private static boolean isHeldFrom(int level) {
        return !HOLDS.isEmpty() && HOLDS.get(HOLDS.size() - 1).level >= level;
    }

    private static int releaseLast() {
        Hold hold = HOLDS.remove(HOLDS.size() - 1);
        OBJECTS.doubt(hold.object);
        return hold.site;
    }

    public static int changed(Object object) {
        OBJECTS.doubt(object);
        return 0;
    }

    /** A loop's header is reached again. */
    public static boolean turn(int statement) {
        reach(statement);
        PuriTrace.begin('T', statement);
        PuriTrace.end();
        return true;
    }

    /** A constructor or a lambda starts. Gives the statement that it interrupts. */
    public static int interrupt() {
        logChanges();
        frame.level++;
        return frame.statement;
    }

    public static void returnTo(int statement) {
        reach(statement);
        frame.level--;
        PuriTrace.returnedTo = statement;
    }

    /** The value of a spare array that is declared only to run a hook between two declarators. */
    public static <T> T nothing(int hook) {
        return null;
    }

    // One for each primitive type, so that overloads and `==` around a hook see what they saw before.
    // `Integer` has its own because a generic method in a branch of `?:` changes the type of the whole.
    public static <T> T keep(T value, int hook) { return value; }
    public static Integer keep(Integer value, int hook) { return value; }
    public static boolean keep(boolean value, int hook) { return value; }
    public static byte keep(byte value, int hook) { return value; }
    public static char keep(char value, int hook) { return value; }
    public static short keep(short value, int hook) { return value; }
    public static int keep(int value, int hook) { return value; }
    public static long keep(long value, int hook) { return value; }
    public static float keep(float value, int hook) { return value; }
    public static double keep(double value, int hook) { return value; }
}
