package popping;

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
}
