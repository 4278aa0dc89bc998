package popping;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac for each line of input: a folder for the reply, and then javac's arguments. */
public final class Compiler {
    private Compiler() {}

    public static void main(String[] unused) throws IOException, InterruptedException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        while (true) {
            String[] request = nextLine().split("\t");
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            int status = javac.run(null, said, said, Arrays.copyOfRange(request, 1, request.length));
            // The reply appears whole or not at all.
            Path unfinished = Paths.get(request[0], "popping-javac.part");
            Files.write(unfinished, (status + "\n" + said.toString("UTF-8")).getBytes("UTF-8"));
            Files.move(unfinished, Paths.get(request[0], "popping-javac.txt"));
        }
    }

    /** The input is a file that grows, so its end only means that we have to wait. */
    private static String nextLine() throws IOException, InterruptedException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
            if (next < 0) Thread.sleep(5);
            else line.write(next);
        }
        return line.toString("UTF-8");
    }
}
