package popping;

import java.io.File;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * A program's files: each path is one file in the run's folder. The compiler knows whether an
 * argument is a name, a file or a stream, and picks the overload.
 */
public final class RunFiles {
    /** Of a longer path, the end is kept. */
    private static final int NAME_LENGTH = 80;
    private static final String NULL_DEVICE = File.separatorChar == '/' ? "/dev/null" : "NUL";
    static final Set<String> WRITTEN = Collections.synchronizedSet(new HashSet<>());

    private RunFiles() {}

    /** A path inside the run's folder stays as it is. Any other becomes a name without a folder. */
    private static String place(String path) {
        if (path.equals("/dev/null") || path.equalsIgnoreCase("nul")) return NULL_DEVICE;
        if (File.separatorChar == '/' && path.matches("/dev/std(out|err)")) return path;
        String home = new File("").getAbsolutePath() + File.separator;
        String name = (path.startsWith(home) ? path.substring(home.length()) : path).replace('\\', '/');
        name = name.replaceAll("^(\\./)+", "");
        File folder = new File(name).getParentFile();
        boolean leadsOut = name.startsWith("/") || name.contains(":") || name.contains("..");
        if (!leadsOut && (folder == null || folder.isDirectory())) return name;
        return name.substring(Math.max(0, name.length() - NAME_LENGTH)).replaceAll("[/:]", "%");
    }

    public static String toWrite(String path) {
        String place = place(path);
        WRITTEN.add(place);
        return place;
    }

    /** A file that the program has not written is the input. */
    public static String toRead(String path) {
        String place = place(path);
        return WRITTEN.contains(place) || new File(place).length() > 0 ? place : "popping-input.txt";
    }

    /** For a file that is removed, renamed or looked at. One that was never written stays as it is. */
    public static String written(String path) {
        return WRITTEN.contains(place(path)) ? place(path) : path;
    }

    public static File toWrite(File file) {
        return new File(toWrite(file.getPath()));
    }

    public static Path toWrite(Path path) {
        return Paths.get(toWrite(path.toString()));
    }

    public static <T> T toWrite(T stream) {
        return stream;
    }

    public static File toRead(File file) {
        return new File(toRead(file.getPath()));
    }

    public static Path toRead(Path path) {
        return Paths.get(toRead(path.toString()));
    }

    public static <T> T toRead(T stream) {
        return stream;
    }

    public static File written(File file) {
        return new File(written(file.getPath()));
    }

    public static Path written(Path path) {
        return Paths.get(written(path.toString()));
    }

    public static <T> T written(T stream) {
        return stream;
    }
}
