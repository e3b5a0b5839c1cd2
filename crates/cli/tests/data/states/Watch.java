import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.nio.file.*;
import java.util.*;

/**
 * Runs {@code Watch FOLDER CLASS...} under Java's debugger, and prints the variables after each line as JSON.
 * A line during which other lines run is left out, and so is the last test of a for-each.
 */
public class Watch {
    /** The line that each open call is at, by depth; negative once it has been interrupted. */
    static final TreeMap<Integer, Integer> open = new TreeMap<>();

    public static void main(String[] args) throws Exception {
        List<String> programs = Arrays.asList(args).subList(1, args.length);
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("options").setValue("-Xint -cp \"" + System.getProperty("java.class.path") + "\"");
        settings.get("main").setValue("Watched " + String.join(" ", programs));
        VirtualMachine machine = connector.launch(settings);
        EventRequestManager requests = machine.eventRequestManager();
        for (String program : programs) {
            ClassPrepareRequest request = requests.createClassPrepareRequest();
            request.addClassFilter(program + "*");
            request.enable();
        }
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDisconnectEvent) {
                    return;
                } else if (event instanceof ClassPrepareEvent) {
                    ReferenceType type = ((ClassPrepareEvent) event).referenceType();
                    if (type.name().contains("$$")) continue;
                    for (Location location : type.allLineLocations()) {
                        if (!location.method().isBridge()) requests.createBreakpointRequest(location).enable();
                    }
                } else if (event instanceof BreakpointEvent) {
                    stop(((BreakpointEvent) event).thread(), ((BreakpointEvent) event).location(), args[0]);
                }
            }
            events.resume();
        }
    }

    static void stop(ThreadReference thread, Location location, String folder) throws Exception {
        int depth = thread.frameCount();
        int line = location.lineNumber();
        open.tailMap(depth, location.codeIndex() == 0).clear();
        if (location.method().isStaticInitializer() || open.containsValue(line) && !open.containsKey(depth)) {
            return;
        }
        int last = open.getOrDefault(depth, 0);
        if (last > 0 && last != line) {
            String text = Files.readAllLines(Paths.get(folder, location.sourceName())).get(last - 1);
            boolean ends = text.matches(".*for \\(.* : .*") && line != last + 1;
            if (!ends && text.matches(".*\\w.*") && !text.matches(".*(class |catch |\\) \\{ *// starts).*")) {
                String program = location.sourceName().replace(".java", "");
                System.out.printf("{\"program\":\"%s\",\"line\":%d,\"variables\":{%s}}%n", program, last, variables(thread, program));
            }
        }
        open.headMap(depth).replaceAll((outer, at) -> -Math.abs(at));
        open.put(depth, last == -line ? last : line);
    }

    static String variables(ThreadReference thread, String program) throws Exception {
        StackFrame frame = thread.frame(0);
        Map<String, Value> values = new TreeMap<>();
        ReferenceType outer = thread.virtualMachine().classesByName(program).get(0);
        ObjectReference self = frame.thisObject();
        boolean isOuter = self != null && self.referenceType().equals(outer);
        for (Field field : outer.fields()) {
            if (field.isStatic()) values.put(field.name(), outer.getValue(field));
            else if (isOuter) values.put(field.name(), self.getValue(field));
        }
        if (self != null && !isOuter) values.put("this", self);
        for (LocalVariable local : frame.visibleVariables()) {
            if (!local.name().equals("args")) values.put(local.name(), frame.getValue(local));
        }
        ClassType watched = (ClassType) thread.virtualMachine().classesByName("Watched").get(0);
        StringJoiner entries = new StringJoiner(",");
        for (Map.Entry<String, Value> entry : values.entrySet()) {
            Value value = entry.getValue();
            String json = value instanceof CharValue ? "\"" + value + "\"" : String.valueOf(value);
            if (value instanceof ObjectReference) {
                Value text = watched.invokeMethod(thread, watched.methodsByName("show").get(0), Arrays.asList(value), 1);
                json = ((StringReference) text).value();
            }
            if (!json.isEmpty()) entries.add("\"" + entry.getKey() + "\":" + json);
        }
        return entries.toString();
    }
}

/** The process that is debugged. */
class Watched {
    public static void main(String[] programs) throws Exception {
        for (String program : programs) {
            if (program.equals("Solution")) new Solution().solution(new int[] {1, 2, 1}, 2);
            else Class.forName(program).getMethod("main", String[].class).invoke(null, (Object) programs);
        }
    }

    /** Nothing, for what is not data. */
    static String show(Object value) throws Exception {
        boolean isTool = value instanceof Iterator || value instanceof Enumeration || value instanceof Throwable;
        return isTool || value.getClass().isSynthetic() ? "" : json(value, new ArrayList<>());
    }

    static String json(Object value, List<Object> around) throws Exception {
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            return "\"" + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
        }
        if (value instanceof java.math.BigInteger && ((java.math.BigInteger) value).bitLength() > 53) return "\"" + value + "\"";
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        for (Object outer : around) if (outer == value) return "\"\\u2026\"";
        List<Object> inside = new ArrayList<>(around);
        inside.add(value);
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) items.add(json(Array.get(value, index), inside));
            return items.toString();
        }
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(json(item, inside));
            return items.toString();
        }
        Map<Object, Object> entries = new LinkedHashMap<>();
        if (value instanceof Map) {
            entries.putAll((Map<?, ?>) value);
        } else if (value instanceof Map.Entry) {
            entries.put("key", ((Map.Entry<?, ?>) value).getKey());
            entries.put("value", ((Map.Entry<?, ?>) value).getValue());
        } else {
            for (Class<?> type = value.getClass(); type != Object.class; type = type.getSuperclass()) {
                for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())) continue;
                    field.setAccessible(true);
                    entries.put(field.getName(), field.get(value));
                }
            }
        }
        StringJoiner pairs = new StringJoiner(",", "{", "}");
        for (Map.Entry<Object, Object> entry : entries.entrySet()) {
            pairs.add("\"" + entry.getKey() + "\":" + json(entry.getValue(), inside));
        }
        return pairs.toString();
    }
}
