# An example: Mochilo, an invented platform that sells hostel beds.
format: 1
name: hostels
version: "1.0"
platform: Mochilo
