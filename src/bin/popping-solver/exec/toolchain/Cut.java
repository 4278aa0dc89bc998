package popping;

import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.Set;

/** What stands before each call that has been cut out of an edited copy. */
public final class Cut {
    private static final String ALLOWED = System.getenv("POPPING_CUTS");
    private static final Set<Integer> NOTED = new HashSet<>();

    private Cut() {}

    /** Always false, so that the call is not made. Number 0 is a call that does not count. */
    public static synchronized boolean at(int number) {
        if (number == 0 || !NOTED.add(number)) return false;
        if (!"any".equals(ALLOWED) && !ALLOWED.contains("," + number + ",")) Runtime.getRuntime().halt(1);
        try (Writer out = new FileWriter("popping-reached.txt", true)) {
            out.write(number + "\n");
        } catch (IOException ignored) {
            // Candidates then may not come to it either.
        }
        return false;
    }

    /** The first argument of a writer, whose type the source did not show. */
    public static String target(int number, String name) {
        at(number);
        return "popping-cut.txt";
    }

    public static File target(int number, File file) {
        return new File(target(number, ""));
    }

    public static <T> T target(int number, T stream) {
        return stream;
    }
}
