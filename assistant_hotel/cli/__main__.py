from assistant_hotel.cli import main

main()
