---
name: Our board, 2nd try
ladders:
  - start: 4
    end: 18
  - start: 9
    end: 27
  - start: 20
    end: 38
  - start: 30
    end: 47
snakes:
  - [25, 6]
  - [41, 12]
  - [48, 22]
start: 1
side: 7
