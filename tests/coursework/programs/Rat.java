package homework;

// 0 is the wall, and 9 marks the exit.
public class Rat {
    static int[][] maze = {{1, 1, 0, 1}, {0, 1, 1, 1}, {1, 1, 0, 1}, {1, 0, 0, 1}, {1, 1, 9, 1}};

    static boolean go(int x, int y) {
        if (x < 0 || y < 0 || x > 4 || y > 3 || maze[x][y] == 0) return false;
        boolean arrived = maze[x][y] == 9;
        maze[x][y] = 0;
        if (arrived || go(x, y + 1) || go(x + 1, y) || go(x, y - 1) || go(x - 1, y)) {
            System.out.println("(" + x + ", " + y + ")");
            return true;
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(go(0, 0) ? "✓ 找到了" : "没有通路");
    }
}
