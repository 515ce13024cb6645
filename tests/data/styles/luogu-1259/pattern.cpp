#include<iostream>
#include<string>
using namespace std;
int main(){
    int a;
    string b="";
    cin>>a;
    for(int i=0;i<a;i++) b="o"+b+"*";
    b=b+"--";
    cout<<b<<endl;
    //每次把中间的 o* 搬走，再拿最后的 ** 补上
    while(1){
        int c=b.find("o*"),d=b.find("--");
        b[d]='o';b[d+1]='*';
        b[c]='-';b[c+1]='-';
        cout<<b<<endl;
        if(c==1) break;
        int e=b.rfind("**");
        b[c]='*';b[c+1]='*';
        b[e]='-';b[e+1]='-';
        cout<<b<<endl;
    }
    //只剩一个白子
    b[0]='-';
    b[2]='o';
    cout<<b<<endl;
    return 0;
}
