package dungeon;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a Java solution. The arguments are its class, its method, and what each parameter wants.
 * `src/channel.rs` describes requests and frames.
 */
public final class Driver {
    /** Which text each slot of a draft takes. */
    public static int[] dungeon_picks;
    private static long ticksLeft;
    private static long elapsed;
    private static BufferedReader requests;
    private static PrintStream frames;

    private Driver() { }

    public static boolean dungeon_tick() {
        return --ticksLeft >= 0 || dungeon_fail();
    }

    public static boolean dungeon_fail() {
        throw new IllegalStateException("the draft is endless, or did not compile");
    }

    public static void dungeon_ignore(final Object value) { }

    public static void dungeon_enter(final String label, final Object... values) {
        dungeon_tick();
        final StringBuilder text = new StringBuilder("event ").append(label);
        for (final Object value : values) {
            final boolean isPlain = value instanceof Number || value instanceof String;
            text.append(' ').append(isPlain ? value.toString().replace(' ', '_').replace('\n', '_') : "_");
        }
        frames.println(text);
    }

    public static <T> T dungeon_saw(final String label, final Object row, final Object col, final T value) {
        dungeon_enter(label, row, col, value);
        return value;
    }

    // Numbers must not stay boxed, since `==` would then compare the boxes.
    public static int dungeon_saw(final String label, final Object row, final Object col, final int value) {
        return dungeon_saw(label, row, col, (Integer) value);
    }

    public static long dungeon_saw(final String label, final Object row, final Object col, final long value) {
        return dungeon_saw(label, row, col, (Long) value);
    }

    public static double dungeon_saw(final String label, final Object row, final Object col, final double value) {
        return dungeon_saw(label, row, col, (Double) value);
    }

    public static boolean dungeon_saw(final String label, final Object row, final Object col, final boolean value) {
        return dungeon_saw(label, row, col, (Boolean) value);
    }

    private static int[] numbers(final String line) {
        final String[] words = line.split(" ");
        final int[] numbers = new int[words.length];
        for (int index = 0; index < words.length; index++) {
            numbers[index] = Integer.parseInt(words[index]);
        }
        return numbers;
    }

    /** The rooms, or one row of them, as arrays or lists of whatever the method takes. */
    private static Object convert(final Object rooms, final Class<?> type) {
        if (rooms instanceof Integer) {
            return type == Long.class ? (Object) ((Integer) rooms).longValue() : rooms;
        }
        if (type.isInstance(rooms) && type.isArray()) {
            return rooms;
        }
        final int length = Array.getLength(rooms);
        final Class<?> inner = type.isArray() ? type.getComponentType() : Object.class;
        final Object items = Array.newInstance(inner, length);
        for (int index = 0; index < length; index++) {
            Array.set(items, index, convert(Array.get(rooms, index), inner));
        }
        return type.isArray() ? items : new ArrayList<>(Arrays.asList((Object[]) items));
    }

    private static Object create(final Class<?> type) throws ReflectiveOperationException {
        final Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        final Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static Object call(final Class<?> type, final String name, final List<String> roles, final int[][] grid,
            final boolean pauses) throws ReflectiveOperationException, IOException {
        for (final Method method : type.getDeclaredMethods()) {
            final Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(name) && types.length == roles.size()) {
                final Object[] arguments = new Object[types.length];
                for (int index = 0; index < types.length; index++) {
                    final int size = roles.get(index).equals("rows") ? grid.length : grid[0].length;
                    arguments[index] = convert(roles.get(index).equals("grid") ? grid : size, types[index]);
                }
                method.setAccessible(true);
                final Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(type);
                if (pauses) {
                    frames.println("ready");
                    requests.readLine();
                }
                final long started = System.nanoTime();
                final Object value = method.invoke(owner, arguments);
                final long stopped = System.nanoTime();
                elapsed += stopped - started - (System.nanoTime() - stopped);
                return value;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static String timed(final Class<?> type, final String name, final List<String> roles,
            final List<int[][]> kept, final int[][] changes) throws ReflectiveOperationException, IOException {
        final StringBuilder answers = new StringBuilder();
        elapsed = 0;
        for (final int[] change : changes) {
            final int[][] grid = kept.get(change[0]).clone();
            grid[change[1]][change[2]] = change[3];
            if (change[4] > 0) {
                for (int row = 0; row < grid.length; row++) {
                    grid[row] = grid[row].clone();
                }
                answers.append(answer(call(type, name, roles, grid, change[4] == 2))).append('\n');
            }
        }
        return answers + "time " + elapsed;
    }

    private static String tried(final Class<?> type, final String name, final List<String> roles, final int[] numbers)
            throws IOException {
        final StringBuilder answers = new StringBuilder("tried ");
        dungeon_picks = Arrays.copyOfRange(numbers, 1, 1 + numbers[0]);
        for (int next = 1 + numbers[0]; next < numbers.length;) {
            final int[][] grid = new int[numbers[next++]][];
            final int cols = numbers[next++];
            for (int row = 0; row < grid.length; row++, next += cols) {
                grid[row] = Arrays.copyOfRange(numbers, next, next + cols);
            }
            try {
                final Object value = call(type, name, roles, grid, false);
                answers.append(value instanceof Number ? value : "?").append(' ');
            } catch (ReflectiveOperationException error) {
                answers.append("x ");
            }
        }
        return answers.append(ticksLeft).toString();
    }

    private static String answer(final Object value) {
        if (value == null || value instanceof Number) {
            return value == null ? "other " : "number " + value;
        }
        final String text = Arrays.deepToString(new Object[] {value});
        return "other " + text.substring(1, Math.min(text.length() - 1, 60)).replace('\n', ' ')
            + " (" + value.getClass().getSimpleName() + ")";
    }

    private static String crash(final Throwable error) {
        if (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            return crash(error.getCause());
        }
        if (error instanceof NoSuchMethodException) {
            return "unfit its class needs a constructor without parameters";
        }
        final StringBuilder text = new StringBuilder("crash ").append(error);
        final StackTraceElement[] calls = error.getStackTrace();
        for (int index = 0; index < Math.min(calls.length, 30); index++) {
            text.append("\n    at ").append(calls[index]);
        }
        return text.toString().replace('\n', '\u001f');
    }

    public static void main(final String[] arguments) throws IOException {
        final String path = System.getenv("DUNGEON_REQUESTS");
        requests = new BufferedReader(new InputStreamReader(path == null ? System.in : new FileInputStream(path)));
        frames = new PrintStream(new FileOutputStream(System.getenv("DUNGEON_FRAMES"), true), true, "UTF-8");
        frames.println("ready");
        final List<int[][]> kept = new ArrayList<>();
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            final String[] request = line.split(" ");
            final int[][] grid = new int[Integer.parseInt(request[3])][];
            for (int row = 0; row < grid.length; row++) {
                grid[row] = numbers(requests.readLine());
            }
            ticksLeft = Long.parseLong(request[2]);
            try {
                final Class<?> type = Class.forName(arguments[0].replace("#", request[1]));
                final List<String> roles = Arrays.asList(arguments).subList(2, arguments.length);
                if (request[0].equals("keep")) {
                    kept.add(grid);
                } else if (request[0].equals("time")) {
                    frames.println(timed(type, arguments[1], roles, kept, grid));
                } else if (request[0].equals("try")) {
                    frames.println(tried(type, arguments[1], roles, grid[0]));
                } else {
                    frames.println(answer(call(type, arguments[1], roles, grid, false)));
                }
            } catch (ReflectiveOperationException | LinkageError error) {
                frames.println(crash(error));
            }
        }
    }
}
